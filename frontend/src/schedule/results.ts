import { fetchView } from "../api";
import { download, toastRefusal } from "../kit";

export function exportResults(of: { tournament: string } | { series: string }) {
  fetchView("results-file", of).then(({ name, csv }) => download(name, csv), toastRefusal);
}
