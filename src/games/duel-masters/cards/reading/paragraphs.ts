export interface Paragraph {
  /** With each bracket reduced to `§`. */
  text: string;
  /** What its first bracket said. */
  reminder: string;
  /** Opened by a bullet, which says that it is an ability of its own. */
  bullet?: boolean;
}

/** One spelling for widths, quotes, ruby and invisible characters. */
const normal = (text: string): string =>
  text
    .replace(/â€”|\|/g, '—')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Cf}\p{Cn}]/gu, '')
    .replace(
      /\r\n?|<br ?\/?>|(?<=[a-z.)]) {3}(?=[a-z])|(?<=\.) (?=(?:double|triple) breaker)|(?<=[ー)]) +(?=進化)|(?<=^\[[a-z ]+\]) (?=when)/gm,
      '\n',
    )
    .replace(/[‘’]|(?<=[a-z])"(?=[st]\b)/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/(?<=(?:\}|\)|\.)[:, ]{0,3})(?=\{(?![a-z ]* soul\})[a-z ]{6,30}\})/g, '\n')
    .replace(/[·•](?=[ァ-ヶ])/g, '・')
    .replace(/(?<=[a-z0-9\p{sc=Han}])\([ァ-ヶー]+\)|\([^()\n]{1,8}\)(?=・)/gu, '');

/** A card's text, one ability to a paragraph. A reminder may nest, or run over a line break. */
export function paragraphs(cardText: string): Paragraph[] {
  const text = normal(cardText);
  const found: Paragraph[] = [{ text: '', reminder: '' }];
  let depth = 0;
  let brackets = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at]!;
    const last = found.at(-1)!;
    if (letter === '(') {
      if (depth++ > 0) continue;
      last.text += '§';
      brackets++;
    } else if (letter === ')') depth = Math.max(0, depth - 1);
    else if (letter === '■' || (letter === '\n' && !(depth > 0 && /^[^(■{]*\)/.test(text.slice(at, at + 200))))) {
      found.push({ text: '', reminder: '', bullet: letter === '■' });
      depth = brackets = 0;
    } else if (depth === 0) last.text += letter;
    else if (brackets === 1 && letter !== '\n') last.reminder += letter;
  }
  return found
    .map((paragraph) => ({ ...paragraph, text: paragraph.text.replace(/^[\s§•・●◆◇□*]+|\s+$/g, '') }))
    .filter(({ text }) => /[\p{L}=-]/u.test(text));
}
