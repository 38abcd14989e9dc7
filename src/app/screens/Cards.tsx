import type { JSX } from 'solid-js';
import { CardsScreen } from '../../cards/screens/CardsScreen';
import { lastPlayed } from '../games';
import { CARD_GAMES, startWorker } from './card-games';

export default (): JSX.Element => <CardsScreen games={CARD_GAMES} playing={lastPlayed()} startWorker={startWorker} />;
