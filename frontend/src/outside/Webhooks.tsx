import { useState } from "react";

import { type Command, type Schema, send, useView } from "../api";
import {
  Badge,
  Button,
  Checkbox,
  chips,
  DataTable,
  dateTime,
  FormDialog,
  Notice,
  Pager,
  Panel,
  TextInput,
  timeWithSeconds,
  toastRefusal,
} from "../kit";
import { ToCopy } from "./ToCopy";

type Webhook = Schema<"WebhookListed">;
type Topic = Webhook["topics"][number];
type Delivery = Schema<"DeliveryListed">;

const TOPICS: [Topic, string][] = [
  ["results", "Tournament results"],
  ["seat_calls", "Seat calls"],
  ["jackpots", "Jackpots"],
];
const FAILURES: Record<string, string> = {
  unreachable: "Could not connect",
  certificate: "Its certificate is not trusted",
  no_answer: "No answer",
};

const tell = (command: Command) => void send(command).catch(toastRefusal);
const answer = (one: Delivery) => (one.answer ? `HTTP ${one.answer}` : FAILURES[one.failure]);

function status(one: Delivery) {
  if (one.status === "delivered") return <Badge tone="good">Delivered</Badge>;
  return one.status === "skipped" ? <Badge>Skipped</Badge> : <Badge tone="warn">Waiting</Badge>;
}

export function Webhooks() {
  const webhooks = useView("webhooks", {}).data ?? [];
  const [editing, edit] = useState<Webhook | "new" | null>(null);
  return (
    <Panel
      title="Webhooks"
      actions={
        <Button icon="plus" onClick={() => edit("new")}>
          New webhook
        </Button>
      }
    >
      {!webhooks.length && (
        <p className="muted">A webhook tells another program of results, seat calls and jackpots.</p>
      )}
      {webhooks.map((one) => (
        <Log key={one.webhook} {...one} onEdit={() => edit(one)} />
      ))}
      {editing && <WebhookDialog was={editing === "new" ? undefined : editing} onClose={() => edit(null)} />}
    </Panel>
  );
}

function Log({ webhook, name, onEdit }: Webhook & { onEdit: () => void }) {
  const [offset, setOffset] = useState(0);
  const [removing, setRemoving] = useState(false);
  const { data } = useView("webhook-deliveries", { webhook, offset }, { keep: true });
  const stuck = data?.next?.tried_ms ? data.next : null;
  return (
    <section className="stack">
      <div className="row spread">
        <h3>{name}</h3>
        <div className="row">
          <Button size="small" onClick={() => tell({ type: "webhook.test", webhook })}>
            Send a test
          </Button>
          <Button size="small" onClick={onEdit}>
            Address and secret
          </Button>
          <Button size="small" onClick={() => setRemoving(true)}>
            Remove
          </Button>
        </div>
      </div>
      {data && stuck && (
        <Notice
          tone="warn"
          action={
            <div className="row">
              <Button size="small" onClick={() => tell({ type: "webhook.retry", webhook })}>
                Try now
              </Button>
              <Button size="small" onClick={() => tell({ type: "webhook.retry", webhook, skip: stuck.key })}>
                Skip the oldest
              </Button>
            </div>
          }
        >
          The receiver has not taken the oldest delivery. Waiting: {chips(data.waiting)}.{" "}
          {stuck.due_ms > 0 && `The next try is at ${timeWithSeconds(stuck.due_ms)}.`}
        </Notice>
      )}
      <DataTable
        label={`Deliveries to ${name}`}
        rows={data?.deliveries ?? []}
        empty={<p className="muted">Nothing has been sent yet.</p>}
        columns={[
          { header: "When", cell: (one) => dateTime(one.at_ms) },
          { header: "What", cell: (one) => one.type },
          { header: "Status", cell: status },
          { header: "Last answer", cell: answer },
          { header: "Tries", numeric: true, cell: (one) => chips(one.attempts) },
        ]}
      />
      {data && <Pager offset={offset} pageSize={data.page_size} total={data.total} onChange={setOffset} />}
      {removing && (
        <FormDialog
          title={`Remove ${name}?`}
          submit="Remove"
          danger
          onSubmit={() => send({ type: "webhook.remove", webhook })}
          onClose={() => setRemoving(false)}
        >
          <p>Its secret and its delivery log go too, and what is waiting is never sent.</p>
        </FormDialog>
      )}
    </section>
  );
}

function WebhookDialog({ was, onClose }: { was?: Webhook; onClose: () => void }) {
  const [name, setName] = useState(was?.name ?? "");
  const [url, setUrl] = useState(was?.url ?? "");
  const [topics, setTopics] = useState<Topic[]>(was?.topics ?? ["results"]);
  return (
    <FormDialog
      title="Webhook"
      submit="Save"
      disabled={!name.trim() || !url.trim() || !topics.length}
      onSubmit={() => send({ type: "webhook.set", webhook: was?.webhook, name: name.trim(), url, topics })}
      onClose={onClose}
    >
      <TextInput label="Name" maxLength={100} value={name} onChange={setName} />
      <TextInput
        label="Address"
        name="url"
        hint="Players' names and prizes are sent there."
        maxLength={2000}
        value={url}
        onChange={setUrl}
      />
      {TOPICS.map(([topic, label]) => (
        <Checkbox
          key={topic}
          label={label}
          checked={topics.includes(topic)}
          onChange={(on) => setTopics(on ? [...topics, topic] : topics.filter((other) => other !== topic))}
        />
      ))}
      {was && <ToCopy label="Secret" hint="The receiver checks each signature with it." value={was.secret} />}
    </FormDialog>
  );
}
