import type { JSX } from 'solid-js';
import { LANGUAGES } from '../core/text';
import { Choice } from './Choice';
import { inLanguage, language, setLanguage } from './language';

const OWN_NAMES = { en: 'English', ja: '日本語', 'zh-Hant': '繁體中文' };

export const LanguageChoice = (): JSX.Element => (
  <Choice
    label={inLanguage(['Language', '言語', '語言'])}
    options={LANGUAGES}
    name={(option) => <span lang={option}>{OWN_NAMES[option]}</span>}
    chosen={(option) => option === language()}
    onChoose={setLanguage}
  />
);
