import { useState } from "react";
import { useLocation, useParams } from "wouter";

import { request, type Schema, send, useView } from "../api";
import { HouseSelect } from "../houses/HouseSelect";
import { lastHouse } from "../houses/lastHouse";
import {
  AmountInput,
  base64Of,
  Button,
  Checkbox,
  Field,
  FileInput,
  Form,
  LinkButton,
  Loaded,
  mayLeave,
  Page,
  Panel,
  Select,
  toast,
  useLeaveGuard,
} from "../kit";
import "./layouts.css";
import { pictureAt } from "./Slides";

type Style = Schema<"DisplayStyle">;
type Slide = NonNullable<Style["slides"]>[number];

const MAX_BYTES = 10 * 2 ** 20;
const MAX_SPONSORS = 10;
const LAYOUTS = [
  { value: "columns", label: "The clock between the field and the prizes" },
  { value: "split", label: "The clock on one side" },
  { value: "big_clock", label: "A big clock, with no prizes" },
] as const;
const SLIDES: [Slide, string][] = [
  ["prizes", "Prizes"],
  ["seating", "Seating"],
  ["standings", "Standings: the league's, or else the chips"],
  ["next_event", "The next event"],
  ["schedule", "The week's schedule"],
];

export default function Look() {
  const [, navigate] = useLocation();
  const house = useParams().house ?? lastHouse() ?? "tda";
  return (
    <Page
      title="The TV's look"
      width="narrow"
      actions={
        <LinkButton icon="tv" href="/display">
          See the TV
        </LinkButton>
      }
    >
      <HouseSelect value={house} onChange={(key) => mayLeave() && navigate(`/tv-look/${key}`)} />
      <Loaded view={useView("display-style", { house })}>
        {(style) => <Editor key={house} {...{ house, style }} />}
      </Loaded>
    </Page>
  );
}

function Editor({ house, style: first }: { house: string; style: Style }) {
  const [was, setWas] = useState(first);
  const [style, setStyle] = useState(first);
  const change = (part: Style) => setStyle((now) => ({ ...now, ...part }));
  const { slides = [], sponsors = [], logo } = style;
  useLeaveGuard(style !== was);

  async function save() {
    await send({ type: "display.style", house, style, was });
    setWas(style);
    toast("Every TV of this house has the new look.");
  }
  const colour = (label: string, name: "background" | "accent") => (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          type="color"
          value={style[name]}
          onChange={(event) => change({ [name]: event.target.value })}
        />
      )}
    </Field>
  );
  return (
    <Form submit="Save the look" onSubmit={save}>
      <Panel title="The clock">
        <Select
          label="Layout"
          hint="Each also suits a screen that stands upright."
          value={style.layout ?? "columns"}
          options={LAYOUTS}
          onChange={(layout) => change({ layout })}
        />
        <div className="grid">
          {colour("Background", "background")}
          {colour("Colour of the blinds", "accent")}
        </div>
        {logo ? (
          <Picture digest={logo} onRemove={() => change({ logo: null })} />
        ) : (
          <Upload label="Logo" onKept={(logo) => change({ logo })} />
        )}
      </Panel>
      <Panel title="Slides">
        {SLIDES.map(([slide, label]) => (
          <Checkbox
            key={slide}
            label={label}
            checked={slides.includes(slide)}
            onChange={(on) => change({ slides: on ? [...slides, slide] : slides.filter((it) => it !== slide) })}
          />
        ))}
        {sponsors.map((digest) => (
          <Picture
            key={digest}
            digest={digest}
            onRemove={() => change({ sponsors: sponsors.filter((it) => it !== digest) })}
          />
        ))}
        {sponsors.length < MAX_SPONSORS && (
          <Upload
            label="A sponsor's picture"
            onKept={(digest) => change({ sponsors: [...new Set([...sponsors, digest])] })}
          />
        )}
        <AmountInput
          unit="chips"
          label="Seconds of clock between slides"
          hint="The time and the blinds stay above each slide."
          value={style.clock_seconds ?? null}
          onChange={(seconds) => change({ clock_seconds: seconds ?? undefined })}
        />
      </Panel>
    </Form>
  );
}

function Picture({ digest, onRemove }: { digest: string; onRemove: () => void }) {
  return (
    <div className="row">
      <img className="tv-picture" src={pictureAt(digest)} alt="Uploaded" />
      <Button icon="trash" onClick={onRemove}>
        Remove
      </Button>
    </div>
  );
}

function Upload({ label, onKept }: { label: string; onKept: (digest: string) => void }) {
  const [error, setError] = useState<string>();
  async function upload(file: File) {
    setError(undefined);
    const { digest } = await request<Schema<"PictureKept">>("POST", "/api/pictures/", {
      file: await base64Of(file, MAX_BYTES),
    });
    onKept(digest);
  }
  return (
    <FileInput
      {...{ label, error }}
      hint="PNG, JPEG, WebP or GIF, up to 10 MB."
      accept="image/png,image/jpeg,image/webp,image/gif"
      onChange={(file) => upload(file).catch(({ message }: Error) => setError(message))}
    />
  );
}
