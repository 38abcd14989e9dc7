import type { JSX } from 'solid-js';

export default (): JSX.Element => null;
