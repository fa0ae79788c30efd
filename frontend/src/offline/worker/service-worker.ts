// Opens the screens when the room cannot be reached. It never answers for the API.
// On a player's phone it shows what the room pushes.

import { clientsClaim } from "workbox-core";
import { ExpirationPlugin } from "workbox-expiration";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;

// Wi-Fi that is failing swallows a request, and does not refuse it.
const PATIENCE_MS = 3000;
const NOT_SCREENS = [/^\/(api|assets|open)\//, /^\/(cardspeak\.crt|healthz|readyz|metrics)/];

/** The room's page whenever it answers, so that a reload takes up a new build at once. */
async function openScreen({ request }: { request: Request }): Promise<Response> {
  const asked = fetch(request);
  const tooLong = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), tooLong]);
  // A proxy answers 502 for a server that is down.
  if (answer && answer.status < 500) return answer;
  return (await matchPrecache("/")) ?? asked;
}

function storeScreens(): void {
  // A build replaces the one before only when all of it has arrived, so the stored page always has its own files.
  precache(self.__WB_MANIFEST);
  registerRoute(new NavigationRoute(openScreen, { denylist: NOT_SCREENS }));
  addRoute();
  // An address under /assets/ never changes its content. The limit clears out what older builds fetched.
  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith("/assets/"),
    new CacheFirst({ cacheName: "fetched-assets", plugins: [new ExpirationPlugin({ maxEntries: 200 })] }),
  );
  // Only the catalogs that this device asks for. Their addresses outlive a build, so a new page finds the last ones.
  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith("/languages/"),
    new NetworkFirst({ cacheName: "languages", networkTimeoutSeconds: PATIENCE_MS / 1000 }),
  );
}

// A player's phone registers it for notifications alone, and is spared the megabytes that a tablet stores.
if (!self.registration.scope.endsWith("/phone")) storeScreens();

self.addEventListener("push", (event) => {
  const { title, text, tag } = event.data?.json() as { title: string; text: string; tag: string };
  // Without `renotify`, a second call would take the first one's place in silence.
  const options = { body: text, tag, renotify: true, requireInteraction: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function openPhone(): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: "window" });
  return pages.find(({ url }) => new URL(url).pathname === "/phone")?.focus() ?? self.clients.openWindow("/phone");
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPhone());
});

// A tablet never closes its one tab, so a worker that waited for that would wait for ever. No page is reloaded.
void self.skipWaiting();
clientsClaim();
