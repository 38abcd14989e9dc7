import { createSignal } from 'solid-js';

export interface Route {
  /** The address after `#/`, such as `rules/blocker`. */
  path: string;
  query: URLSearchParams;
}

function current(): Route {
  const [, path = '', query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { path, query: new URLSearchParams(query) };
}

// The addresses are flat, so one signal does the work of a router at none of its cost to launch.
const [route, setRoute] = createSignal(current());
addEventListener('hashchange', () => setRoute(current()));

export { route };

export function go(address: string): void {
  history.pushState(null, '', `#/${address}`);
  setRoute(current());
}

/** Changes the address without a new step for Back. */
export function redirect(address: string): void {
  history.replaceState(history.state, '', `#/${address}`);
  setRoute(current());
}
