import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { budget } from './build/budget.ts';
import { contentSecurityPolicy } from './build/csp.ts';
import { plainScripts } from './build/plain-scripts.ts';

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path.
  base: './',
  build: {
    target: 'es2022',
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        // Every file costs a launch one trip to the service worker, so each of these travels as one with all it imports.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'] },
            {
              name: 'table',
              test: /src[\\/](table|ui|core|match)[\\/]|app[\\/](Play|start)|cards[\\/]table|[\\/](keyed|klona|query-core)[\\/]/,
            },
            {
              name: (id) => /games[\\/]([\w-]+)[\\/](?:game\.ts|screens[\\/](?:\w+[\\/])?\w+Tool\.tsx)$/.exec(id)?.[1],
            },
            { name: 'reference', test: /screens[\\/]Rule(s|Sheet)\.tsx$/ },
            { name: 'library', test: /cards[\\/](library|backup|screens[\\/]DeckChoice)/ },
            { name: 'cards', test: /screens[\\/](Cards|Decks)\.tsx$/ },
          ],
        },
      },
    },
  },
  plugins: [
    solid(),
    plainScripts(),
    contentSecurityPolicy(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      // The system keeps its own copy of the icon at install.
      includeManifestIcons: false,
      workbox: {
        cacheId: 'tableside',
        globPatterns: ['**/*.{js,css,html,svg}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        runtimeCaching: [
          {
            // src/app/offline.ts keeps the version before, for pages that are still open on it.
            urlPattern: /\/assets\//,
            handler: async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
          },
        ],
      },
      manifest: {
        name: 'Tableside',
        short_name: 'Tableside',
        description: 'An offline companion for the card game on your table.',
        display: 'standalone',
        background_color: '#0d1018',
        theme_color: '#0d1018',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
    budget({ firstScreen: 40_000, offlineCache: 425_000 }),
  ],
  test: { environment: 'node', include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 },
});
