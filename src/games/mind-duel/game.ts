import type { Game } from '../../match/types';

export default {} as Game;
