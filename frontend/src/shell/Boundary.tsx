import { Component, type ReactNode } from "react";

import { Button, Empty } from "../kit";

interface Props {
  /** A change of this, such as a new address, gives the screen another try. */
  resetBy: string;
  children: ReactNode;
}

export class Boundary extends Component<Props> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  componentDidUpdate(before: Props) {
    if (this.state.failed && before.resetBy !== this.props.resetBy) this.setState({ failed: false });
  }

  render() {
    if (!this.state.failed) return this.props.children;
    const reload = (
      <Button variant="primary" size="large" onClick={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <Empty icon="alert" title="This screen has stopped" action={reload}>
        What the room has recorded is safe. Reload to carry on.
      </Empty>
    );
  }
}
