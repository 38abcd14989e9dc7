import type { JSX } from 'solid-js';
import { EntrySheet } from '../../reference/EntrySheet';
import { GAMES } from '../games';

export default (): JSX.Element => <EntrySheet games={GAMES} />;
