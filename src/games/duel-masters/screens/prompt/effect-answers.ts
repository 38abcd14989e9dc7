// The answers while an effect is next or resolving, or an event may be replaced.
import { SEATS } from '../../../../core/seats';
import { isAutomatic } from '../../rules/effects';
import { inPlay } from '../../rules/cards';
import type { Commands } from '../../rules/commands';
import { wouldRepeat } from '../../rules/replacement';
import type { Effect, Event } from '../../rules/state';
import { t } from '../../text/controls';
import type { Duel } from '../duel';
import { type Answers, next, playing, rare } from './answers';

export function answersForNext(duel: Duel, { id: effect, ...rest }: Effect): Answers {
  const what = rest.face?.name || t(`cause.${rest.cause}`);
  const fails = isAutomatic({ id: effect, ...rest }) && !rest.unsure;
  return {
    ordinary: playing(duel, t('resolve', { what }), { type: 'start', effect }),
    others: [
      fails
        ? rare(playing(duel, t('fails'), { type: 'start', effect, fails }))
        : { ...playing(duel, t(rest.unsure ? 'noSuch' : 'remove'), { type: 'drop', effect }), rare: !rest.unsure },
    ],
  };
}

export function answersForEvent(duel: Duel, event: Event): Answers {
  if (event.replaced) {
    return {
      ordinary: next(duel, t('done')),
      others: [playing(duel, t('anotherReplacement'), { type: 'event', event: event.event })],
    };
  }
  const card = inPlay(duel.state(), event.card)?.card;
  const zones = card || event.event === 'break' ? (['hand', 'mana', 'shields', 'deck', 'graveyard'] as const) : [];
  const results: Commands['replace']['to'][] = [
    'stays',
    ...(card?.under ? (['top-card'] as const) : []),
    ...zones.filter((zone) => zone !== event.to && (card || (zone !== 'hand' && zone !== 'shields'))),
  ];
  const label = (to: Commands['replace']['to']): string =>
    to === 'stays' || to === 'top-card' ? t(`instead.${to}`) : `→\u00a0${t(`zone.${to}`)}`;
  const replacements = results.map((to) => playing(duel, label(to), { type: 'replace', to }));
  if (wouldRepeat(duel.state(), event)) {
    replacements.unshift(playing(duel, t('instead.stays-free'), { type: 'replace', to: 'stays', free: true }));
  }
  return {
    ordinary: next(duel, t('notReplaced')),
    others: event.claims.length > 0 ? replacements : [],
  };
}

export const claimants = (event: Event): Event['claims'] =>
  event.event === 'spell' ? ['spell', ...SEATS] : [...SEATS];
