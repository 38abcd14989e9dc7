import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

function policy(html: string): string {
  const inline = [...html.matchAll(/<script>(.*?)<\/script>/gs)];
  const hashes = inline.map(([, script]) => `'sha256-${createHash('sha256').update(script!).digest('base64')}'`);
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(' ')}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Built pages only: the dev server needs inline styles and a socket. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*?>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy(html)}" />`,
    ),
});
