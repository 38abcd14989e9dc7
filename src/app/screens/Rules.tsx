import type { JSX } from 'solid-js';
import { Reference } from '../../reference/Reference';
import { GAMES } from '../games';

export default (): JSX.Element => <Reference games={GAMES} />;
