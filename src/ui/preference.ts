import { createSignal, type Signal } from 'solid-js';

const PREFIX = 'tableside.';

/** A choice remembered on this device. Where storage is blocked or full it lasts until the page closes. */
export function preference<T extends string>(name: string, choices: readonly T[], fallback: T): Signal<T> {
  const stored = attempt(() => localStorage.getItem(PREFIX + name));
  const [value, setValue] = createSignal(choices.find((choice) => choice === stored) ?? fallback);
  const remember = (next: Exclude<T, Function>): T => {
    attempt(() => localStorage.setItem(PREFIX + name, next));
    return setValue(next);
  };
  return [value, remember] as Signal<T>;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
