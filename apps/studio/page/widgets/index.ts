export { Button, Icon, IconButton, Keys, Segmented } from "./buttons";
export { Combobox, type Suggestion } from "./combobox";
export { Checkbox, Field, NumberField, Select, Slider, TextField, type Option } from "./fields";
export type { IconName } from "./icons";
export { Empty, Meter, Section, Table, Tabs, type Column } from "./layout";
export { attempt, messageOf, Notices, notify } from "./notices";
export { ink, palette } from "./palette";
export { Dialog, Menu, Popover, type MenuItem } from "./popups";
