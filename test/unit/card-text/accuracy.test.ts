// Precision and recall of the card-text reader on model-labelled cards. docs/card-text.md has the method.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { readText } from '../../../src/games/duel-masters/cards/read-text';
import labels from './labels.json';

const CARDS = '../shared/data/cards';
const json = (file) => JSON.parse(new TextDecoder().decode(readFileSync(`${CARDS}/${file}`)));
const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 10);

function octgnTexts() {
  const sets = execFileSync('tar', ['xzOf', `${CARDS}/en_ocg_octgn_sets.tar.gz`], { maxBuffer: 1e8, encoding: 'utf8' });
  const texts = [];
  const parser = new SaxesParser({ fragment: true });
  parser.on('opentag', ({ attributes }) => void texts.push(attributes.value));
  parser.write([...new Set(sets.match(/<property name="Rules\d?"[^]*?" ?\/>/g))].join(''));
  return texts;
}

const TEXTS = {
  en: () => [...json('en_tcg_latepate.json').cards.map((card) => card.text), ...octgnTexts()],
  ja: () => [
    ...json('ja_dm01-39_super-pylori.json').data.map((card) => card.ability),
    ...json('ja_dm22-rp1_dmkeijiban.json').cards.map((card) => card.ability_text),
  ],
};

const facts = (face) =>
  [
    ...(face.abilities ?? []),
    ...(face.triggers ?? []),
    face.evolution && 'evolution',
    face.powerAttacker && `power-attacker:${face.powerAttacker}`,
    face.ninjaMana && `ninja-mana:${face.ninjaMana}`,
    ...(face.other ? facts(face.other) : []),
  ].filter(Boolean);

describe.skipIf(!existsSync(CARDS))('on 200 labelled cards', () => {
  test.each(['en', 'ja'])('the %s facts reach the goals for precision and recall', { timeout: 60_000 }, (language) => {
    const texts = new Map(
      TEXTS[language]()
        .filter(Boolean)
        .map((text) => [hash(text), text]),
    );
    const [wrong, missed] = [[], []];
    let right = 0;
    for (const [key, ...expected] of labels[language].map((line) => line.split(' '))) {
      const found = [...new Set<string>(facts(readText(texts.get(key))))];
      right += found.filter((fact) => expected.includes(fact)).length;
      wrong.push(...found.filter((fact) => !expected.includes(fact)).map((fact) => `${key} ${fact}`));
      missed.push(...expected.filter((fact) => !found.includes(fact)).map((fact) => `${key} ${fact}`));
    }
    console.log(language, { right, wrong, missed });
    expect(right / (right + wrong.length)).toBeGreaterThanOrEqual(0.99);
    expect(right / (right + missed.length)).toBeGreaterThanOrEqual(0.95);
  });
});
