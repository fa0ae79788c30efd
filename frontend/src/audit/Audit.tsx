import { useLocation, useParams, useSearch } from "wouter";

import { useView } from "../api";
import { dateTime, Page, Tabs } from "../kit";
import "./audit.css";
import { Corrections } from "./Corrections";
import { ExportPanel } from "./ExportPanel";
import { Leads } from "./Leads";
import { Moment } from "./Moment";
import { Search } from "./Search";
import { Settings } from "./Settings";
import { Variances } from "./Variances";
import { VerifyPanel } from "./VerifyPanel";

function Record() {
  return (
    <div className="audit-halves">
      <ExportPanel />
      <VerifyPanel />
    </div>
  );
}

const TABS = [
  { value: "record", label: "Export and verify", Content: Record },
  { value: "search", label: "Search the log", Content: Search },
  { value: "moment", label: "At a moment", Content: Moment },
  { value: "corrections", label: "Corrections", Content: Corrections },
  { value: "variances", label: "Variances", Content: Variances },
  { value: "leads", label: "Leads", Content: Leads },
  { value: "settings", label: "Keys and settings", Content: Settings },
] as const;

export default function Audit() {
  const wanted = useParams().tab;
  const tab = TABS.find((tab) => tab.value === wanted) ?? TABS[0];
  const [, go] = useLocation();
  const filters = useSearch();
  const seal = useView("seal", {}).data?.latest;
  return (
    <Page
      title="Audit"
      subtitle={
        seal ? (
          <>
            Seal {seal.number}, made {dateTime(seal.sealed_ms)}: <code>{seal.code}</code>
          </>
        ) : (
          "The record is sealed when a tournament ends, a shift closes or an export is made."
        )
      }
    >
      <Tabs label="Audit" tabs={TABS} value={tab.value} onChange={(value) => go(`/audit/${value}?${filters}`)}>
        <tab.Content />
      </Tabs>
    </Page>
  );
}
