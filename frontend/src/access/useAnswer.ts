import { useEffect, useState } from "react";

/** Asks the server once for each `subject`, and again on each `round`. Gives what `Loaded` takes. */
export function useAnswer<Answer>(ask: (subject: string) => Promise<Answer>, subject: string, round = 0) {
  const [answer, setAnswer] = useState<{ data?: Answer; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    ask(subject).then(
      (data) => wanted && setAnswer({ data }),
      (error: Error) => wanted && setAnswer({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [ask, subject, round]);
  return answer;
}
