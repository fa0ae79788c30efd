import { catalogFiles } from "../language/catalog";

/** Stores the screens on this device, and says whether they are there. Browsers allow it only over trusted HTTPS. */
export async function storeScreens(): Promise<boolean> {
  try {
    const registration = await navigator.serviceWorker.register("/service-worker.js");
    // Left alone, the browser looks for a new build only some time after the page has loaded.
    await registration.update().catch(() => undefined);
    const arriving = registration.installing ?? registration.waiting;
    if (arriving) await settled(arriving);
    // The page fetched its catalog before there was a worker to store it.
    if (catalogFiles) await (await caches.open("languages")).addAll(Object.values(catalogFiles)).catch(() => undefined);
    return registration.active !== null;
  } catch {
    return false;
  }
}

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) =>
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated" || worker.state === "redundant") resolve();
    }),
  );
}
