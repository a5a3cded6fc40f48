import { Component, type ComponentChildren } from "preact";

interface SteadyProps {
  /** All that its children are made from, but for the signals that they read themselves. */
  stamp: string;
  children: ComponentChildren;
}

/** For a row of a long list: it is drawn again only when its stamp changes. */
export class Steady extends Component<SteadyProps> {
  shouldComponentUpdate({ stamp }: SteadyProps) {
    return stamp !== this.props.stamp;
  }

  render() {
    return this.props.children;
  }
}
