// Words for every message that the rules write.
import type { Words } from '../../../core/text';
import { advice } from './advice';
import { log } from './log';
import { names } from './names';
import { reasons } from './reasons';
import { STEP_NAMES } from './steps';

const passed: Words = Object.fromEntries(Object.entries(STEP_NAMES).map(([id, text]) => [`passed.${id}`, text]));

export const words = { ...passed, ...names, ...advice, ...reasons, ...log };
