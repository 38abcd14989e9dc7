import type { JSX } from 'solid-js';
import { CardsScreen } from '../../cards/screens/CardsScreen';
import { CARD_GAMES, startWorker } from './card-games';

export default (): JSX.Element => <CardsScreen games={CARD_GAMES} startWorker={startWorker} />;
