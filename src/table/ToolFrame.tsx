import { createResource, type JSX, Show } from 'solid-js';
import type { Rules } from '../core/rules';
import { message, type Words } from '../core/text';
import { runMatch } from '../match/match';
import { openTool } from '../match/open';
import type { Match } from '../match/types';
import { Icon } from '../ui/Icon';
import { bin } from '../ui/icons';
import { Page } from '../ui/Page';
import { GameId } from '../ui/RuleLink';
import { Announcer } from './Announcer';
import { TableContext, tableFor } from './context';
import { RuleWarning } from './RuleWarning';
import { LinkOpener, ShareButton } from './Sharing';
import { TextRuler } from './TextRuler';
import { Undo } from './Undo';
import { t } from './words';
import './table.css';
import './tool.css';

/** A stand-alone tool: it survives a reload, has undo, and can be shared as a link that holds the situation. */
export function ToolFrame<State, Command>(props: {
  game: string;
  tool: string;
  title: string;
  rules: Rules<State, Command>;
  words: Words;
  /** A fresh situation; `like` is the one being left, whose options it may keep. */
  start: (like?: State) => State;
  children: (match: Match<State, Command>) => JSX.Element;
}): JSX.Element {
  const [opened] = createResource(() => openTool(props.rules, { game: props.game, tool: props.tool }, props.start));
  return (
    <Show when={opened()} keyed>
      {(stored) => {
        const match = runMatch(props.rules, stored);
        return (
          <GameId.Provider value={props.game}>
            <TableContext.Provider value={tableFor(match, props.words)}>
              <Page
                title={props.title}
                actions={
                  <>
                    <button
                      class="button tile tool-restart"
                      onClick={() => match.replace(props.start(match.state()), message('log.restarted'))}
                    >
                      <Icon of={bin} />
                      {t('restart')}
                    </button>
                    <ShareButton />
                    <Undo />
                  </>
                }
              >
                <LinkOpener read={(data) => props.rules.read(data)} />
                {props.children(match)}
                <RuleWarning />
                <TextRuler />
                <Announcer />
              </Page>
            </TableContext.Provider>
          </GameId.Provider>
        );
      }}
    </Show>
  );
}
