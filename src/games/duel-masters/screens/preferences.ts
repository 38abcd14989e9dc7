import { preference } from '../../../ui/preference';
import { PACES } from '../rules/state';

export const [pace, setPace] = preference('duel-masters.pace', PACES, 'guided');

export const TRACKING = ['everything', 'light'] as const;
export const [tracking, setTracking] = preference('duel-masters.tracking', TRACKING, 'everything');
