self.oninstall = (event) => event.waitUntil(caches.open('blank').then((cache) => cache.add('/')));
self.onfetch = (event) => event.respondWith(caches.match(event.request).then((hit) => hit ?? fetch(event.request)));
