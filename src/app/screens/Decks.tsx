import type { JSX } from 'solid-js';
import { DecksScreen } from '../../cards/screens/DecksScreen';
import { CARD_GAMES, startWorker } from './card-games';

export default (): JSX.Element => <DecksScreen games={CARD_GAMES} startWorker={startWorker} />;
