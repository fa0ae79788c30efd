import { useState } from "react";
import { useLocation } from "wouter";

import { type Refusal, type Schemas, send } from "../api";
import { Form, FormDialog, isoDate, LinkButton, Notice, Page, Panel, Tabs, TextInput, toast } from "../kit";
import { Changes } from "./Rules";
import { titleOf } from "./settings";
import { SettingsForm } from "./SettingsForm";
import { type HouseProps, WithHouse } from "./WithHouse";

export default function EditHouse() {
  return <WithHouse screen={Editor} />;
}

function Editor({ file, sections }: HouseProps) {
  const [, navigate] = useLocation();
  const page = `/houses/${file.house.key}`;
  // A change that is dated ahead is edited further, rather than lost.
  const [name, setName] = useState(file.coming?.name ?? file.house.name);
  const [settings, setSettings] = useState(file.coming?.settings ?? file.settings);
  const [fromDate, setFromDate] = useState(file.coming ? isoDate(file.coming.from_ms) : "");
  const [section, setSection] = useState(sections[0]!);
  const [changes, setChanges] = useState<readonly Schemas["SettingChange"][] | null>(null);
  const command = { type: "house.change", house: file.house.key, name: name.trim(), settings } as const;

  const review = () =>
    send(command, { preview: true }).then(
      ({ answer }) => setChanges(answer.changes),
      ({ message, values }: Refusal) => {
        const path = typeof values.setting === "string" ? values.setting : "";
        setSection(sections.find(({ key }) => key === path.split(".")[0]) ?? section);
        throw new Error(path ? message.replace(path, () => titleOf(path, sections)) : message);
      },
    );

  async function save() {
    await send({ ...command, from_date: fromDate || null });
    toast("The rules are saved.");
    navigate(page);
  }

  return (
    <Page title={`Edit ${file.house.name}`} back={{ href: page, label: file.house.name }}>
      {file.coming && <Notice>You are editing the change that has not yet come into force.</Notice>}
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
        <TextInput label="Name" required maxLength={100} value={name} onChange={setName} />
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
              onChange={(values) => setSettings({ ...settings, [section.key]: values })}
            />
          </Panel>
        </Tabs>
      </Form>
      {changes && (
        <FormDialog
          wide
          title="Review changes"
          submit="Save the rules"
          onSubmit={save}
          onClose={() => setChanges(null)}
        >
          <Changes changes={changes} />
          <TextInput
            label="In force from"
            type="date"
            hint="Leave it empty for at once. Games already created keep their rules."
            value={fromDate}
            onChange={setFromDate}
          />
        </FormDialog>
      )}
    </Page>
  );
}
