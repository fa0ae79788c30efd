/** Saves text as a file in the browser's downloads. */
export function download(name: string, text: string | Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves the file that the server answered with, and gives its name. */
export async function saveResponse(response: Response): Promise<string> {
  const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "cardspeak";
  download(name, await response.blob());
  return name;
}

/** A file's bytes as a command carries them. */
export function base64Of(file: File, maxBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > maxBytes) {
      const limit = maxBytes < 1024 ** 2 ? `${maxBytes / 1024} KB` : `${maxBytes / 1024 ** 2} MB`;
      throw new Error(`${file.name} is too large. The limit is ${limit}.`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
