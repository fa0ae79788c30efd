import { useState } from "react";
import { useLocation } from "wouter";

import { Refusal, type Schemas, send } from "../api";
import {
  Form,
  FormDialog,
  isoDate,
  LinkButton,
  Notice,
  Page,
  Panel,
  Tabs,
  TextInput,
  toast,
  useLeaveGuard,
} from "../kit";
import { Changes } from "./Rules";
import { carriedOver, same, titleOf } from "./settings";
import { SettingsForm } from "./SettingsForm";
import { type HouseProps, WithHouse } from "./WithHouse";

export default function EditHouse() {
  return <WithHouse screen={Editor} />;
}

function Editor({ file, sections }: HouseProps) {
  const [, navigate] = useLocation();
  const page = `/houses/${file.house.key}`;
  // A change that is dated ahead is edited further, rather than lost.
  const saved = {
    name: file.coming?.name ?? file.house.name,
    settings: file.coming?.settings ?? file.settings,
    fromDate: file.coming ? isoDate(file.coming.from_ms) : "",
  };
  const [base, setBase] = useState(saved);
  const [draft, setDraft] = useState(saved);
  const [overtaken, setOvertaken] = useState(false);
  if (!same(base, saved)) {
    const merged = carriedOver(base, draft, saved);
    setDraft(merged);
    setBase(saved);
    setOvertaken(!same(merged, saved) && !same(base, draft));
  }
  useLeaveGuard(!same(draft, saved));
  const { name, settings, fromDate } = draft;
  const [section, setSection] = useState(sections[0]!);
  const [reviewed, setReviewed] = useState<{ changes: readonly Schemas["SettingChange"][]; revision: number } | null>(
    null,
  );
  const command = { type: "house.change", house: file.house.key, name: name.trim(), settings } as const;

  const review = () =>
    send(command, { preview: true }).then(
      ({ answer }) => setReviewed({ changes: answer.changes, revision: file.revision }),
      ({ code, message, values }: Refusal) => {
        const path = typeof values.setting === "string" ? values.setting : "";
        setSection(sections.find(({ key }) => key === path.split(".")[0]) ?? section);
        const title = titleOf(path, sections);
        const field = title.split(" › ").at(-1);
        throw new Refusal(code, path ? message.replace(path, () => title) : message, null, { field });
      },
    );

  async function save() {
    await send({ ...command, from_date: fromDate || null, revision: reviewed?.revision });
    toast("The rules are saved.");
    navigate(page);
  }

  return (
    <Page title={`Edit ${file.house.name}`} back={{ href: page, label: file.house.name }}>
      {file.coming && <Notice>You are editing the change that has not yet come into force.</Notice>}
      {overtaken && (
        <Notice tone="warn">
          Someone else has just saved these rules. The form now holds their changes and yours. Where you both changed
          one setting it holds yours, and the review shows theirs as “Before”.
        </Notice>
      )}
      <Form
        sticky
        submit="Review changes"
        onSubmit={review}
        actions={
          <LinkButton variant="quiet" href={page}>
            Cancel
          </LinkButton>
        }
      >
        <TextInput
          label="Name"
          required
          maxLength={100}
          value={name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
        <Tabs
          label="Parts of the rules"
          tabs={sections.map(({ key, title }) => ({ value: key, label: title }))}
          value={section.key}
          onChange={(key) => setSection(sections.find((other) => other.key === key)!)}
        >
          <Panel>
            <SettingsForm
              key={section.key}
              setting={section}
              value={settings[section.key]}
              onChange={(values) => setDraft({ ...draft, settings: { ...settings, [section.key]: values } })}
            />
          </Panel>
        </Tabs>
      </Form>
      {reviewed && (
        <FormDialog
          wide
          title="Review changes"
          submit="Save the rules"
          onSubmit={save}
          onClose={() => setReviewed(null)}
        >
          <Changes changes={reviewed.changes} />
          <TextInput
            label="In force from"
            type="date"
            hint="Leave it empty for at once. Games already created keep their rules."
            value={fromDate}
            onChange={(fromDate) => setDraft({ ...draft, fromDate })}
          />
        </FormDialog>
      )}
    </Page>
  );
}
