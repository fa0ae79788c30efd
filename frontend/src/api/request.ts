import { Refusal, unreachable, type Schemas, type ViewData, type ViewName, type ViewParams } from "./types";

/** Sends a Blob as it is and anything else as JSON. Throws a Refusal unless the answer is a success. */
export async function fetchResponse(method: string, path: string, body?: unknown): Promise<Response> {
  const raw = body instanceof Blob;
  let response: Response;
  try {
    response = await fetch(path, {
      method,
      headers: body === undefined ? {} : { "Content-Type": raw ? "application/octet-stream" : "application/json" },
      body: raw ? body : body === undefined ? null : JSON.stringify(body),
    });
  } catch {
    throw unreachable();
  }
  if (response.ok) return response;
  const refused = (await response.json().catch(() => null)) as Schemas["Refused"] | null;
  if (refused?.error)
    throw new Refusal(refused.error.code, refused.error.message, refused.current, refused.error.values);
  throw response.status === 413 ? new Refusal("too_large", "That is more than the server takes.") : unreachable();
}

export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await fetchResponse(method, path, body);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

export function queryString(params: object): string {
  const given = Object.entries(params).filter(([, value]) => value !== null && value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

/** Reads a view once, without following it. */
export function fetchView<N extends ViewName>(name: N, params: ViewParams<N>): Promise<ViewData<N>> {
  return request("GET", `/api/views/${name}/?${queryString(params)}`);
}
