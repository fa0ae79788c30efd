import type { Schema } from "../api";

export function HouseRule({ rule }: { rule: Schema<"HouseRuleOn"> }) {
  return (
    <p className="small">
      <strong>The house's rule{rule.clause && ` (${rule.clause})`}.</strong> {rule.lines.join(" ")}
    </p>
  );
}
