import type { JSX } from 'solid-js';
import { Reference } from '../../reference/Reference';
import { GAMES, lastPlayed } from '../games';

export default (): JSX.Element => <Reference games={GAMES} playing={lastPlayed()} />;
