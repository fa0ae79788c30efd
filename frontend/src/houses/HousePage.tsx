import { useState } from "react";

import { type Schemas, send } from "../api";
import {
  Button,
  date,
  dateTime,
  download,
  Empty,
  LinkButton,
  Notice,
  OWNER,
  Page,
  Panel,
  Tabs,
  toastRefusal,
  useHasRole,
} from "../kit";
import { CopyDialog, RuleSheetDialog, UploadDialog } from "./houseDialogs";
import { Changes, Rules } from "./Rules";
import { type HouseProps, WithHouse } from "./WithHouse";

export default function HousePage() {
  return <WithHouse screen={House} />;
}

function House({ file, sections }: HouseProps) {
  const { house, coming } = file;
  const owner = useHasRole(OWNER);
  const mine = owner && !house.shipped;
  const tabs = [
    ...(house.base_name ? [{ value: "differences", label: "Differences" }] : []),
    ...sections.map((section) => ({ value: section.key, label: section.title })),
    ...(house.shipped ? [] : [{ value: "history", label: "History" }]),
  ];
  const [tab, setTab] = useState(tabs[0]!.value);
  const [asking, ask] = useState<"copy" | "upload" | "print" | null>(null);
  const close = () => ask(null);
  const section = sections.find(({ key }) => key === tab);
  const callOff = () =>
    send({
      type: "house.change",
      house: house.key,
      name: house.name,
      settings: file.settings,
      revision: file.revision,
    }).catch(toastRefusal);
  const retireOrRestore = () =>
    send({ type: house.retired ? "house.restore" : "house.retire", house: house.key }).catch(toastRefusal);

  return (
    <Page
      title={house.name}
      subtitle={house.base_name ? `Based on ${house.base_name}` : "The base of every other house"}
      back={{ href: "/houses", label: "House rules" }}
      actions={
        <>
          <Button icon="print" onClick={() => ask("print")}>
            Rule sheet
          </Button>
          <Button icon="download" onClick={() => download(`${house.name}.toml`, file.toml)}>
            Download
          </Button>
          {mine && (
            <>
              <Button icon="upload" onClick={() => ask("upload")}>
                Upload
              </Button>
              <Button onClick={retireOrRestore}>{house.retired ? "Offer again" : "Stop offering"}</Button>
              <LinkButton variant="primary" icon="edit" href={`/houses/${house.key}/edit`}>
                Edit
              </LinkButton>
            </>
          )}
          {owner && house.shipped && (
            <Button variant="primary" icon="copy" onClick={() => ask("copy")}>
              Copy and edit
            </Button>
          )}
        </>
      }
    >
      {house.retired && <Notice tone="warn">These rules are not offered for new games.</Notice>}
      {coming && (
        <Notice
          action={
            mine && (
              <Button size="small" onClick={callOff}>
                Call it off
              </Button>
            )
          }
        >
          A change comes into force on {date(coming.from_ms)}. It is at the top of the history.
        </Notice>
      )}
      <Tabs label="Parts of the rules" tabs={tabs} value={tab} onChange={setTab}>
        {section && (
          <Panel title={section.title}>
            <Rules group={section} values={file.settings[section.key]} />
          </Panel>
        )}
        {tab === "differences" && (
          <Panel>
            <Changes
              changes={file.differences}
              before={house.base_name ?? ""}
              after={house.name}
              empty={<Empty icon="book" title={`The same as ${house.base_name}`} />}
            />
          </Panel>
        )}
        {tab === "history" && file.history.map((revision, place) => <Revision key={place} {...revision} />)}
      </Tabs>
      {asking === "copy" && <CopyDialog house={house} onClose={close} />}
      {asking === "upload" && <UploadDialog house={house.key} coming={coming} onClose={close} />}
      {asking === "print" && <RuleSheetDialog file={file} sections={sections} onClose={close} />}
    </Page>
  );
}

function Revision({ decided_ms, from_ms, by, first, changes }: Schemas["HouseRevision"]) {
  return (
    <Panel title={`From ${dateTime(from_ms)}`}>
      <p className="muted">
        {first ? "Added" : changes.length ? "Changed" : "The coming change was called off"} by {by} on{" "}
        {dateTime(decided_ms)}.
      </p>
      {changes.length > 0 && <Changes changes={changes} />}
    </Panel>
  );
}
