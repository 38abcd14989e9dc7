import { type JSX, lazy, Show } from 'solid-js';
import { ToolFrame } from '../../../../table/ToolFrame';
import { route } from '../../../../ui/route';
import { rules } from '../../rules';
import type { State } from '../../rules/state';
import { words } from '../../text/words';
import { createDuel, DuelContext } from '../duel';
import { Asked } from '../prompt/Asked';
import '../board/board.css';
import '../dock/dock.css';
import './tools.css';

const Ruling = lazy(() => import('./Ruling'));

/** A stand-alone tool that runs on the same rules and prompts as a tracked game. */
export function DuelTool(props: {
  tool: 'attack' | 'order';
  title: string;
  start: (like?: State) => State;
  children: JSX.Element;
}): JSX.Element {
  // A link may hold any valid state, but each tool can show only its own kind.
  const own = { ...rules, read: (data: unknown) => [rules.read(data)].find((state) => state?.mode === props.tool) };
  return (
    <ToolFrame game="duel-masters" tool={props.tool} title={props.title} rules={own} words={words} start={props.start}>
      {() => {
        const duel = createDuel();
        return (
          <DuelContext.Provider value={duel}>
            <Show when={route().query.get('try')}>{(id) => <Ruling id={id()} />}</Show>
            {props.children}
            <Asked />
            <duel.OpenSheet />
          </DuelContext.Provider>
        );
      }}
    </ToolFrame>
  );
}
