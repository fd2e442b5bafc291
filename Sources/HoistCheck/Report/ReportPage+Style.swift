extension ReportPage {
  /// What a report needs besides the style of its replays.
  static let style: String = """
    h2 { font-size: 1.15rem; margin: 28px 0 8px; }
    h3 { font-size: 1.1rem; margin: 0; }
    p { margin: 8px 0; }
    .dim { color: var(--dim); }
    .verdict { font-size: 1.15rem; font-weight: 700; margin: 0; }
    .bad { color: var(--bad); } .good { color: var(--good); } .warn { color: var(--warn); }
    article, table { background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
    article { margin: 12px 0 20px; padding: 18px; }
    .tags, dd, dd ol { display: flex; flex-wrap: wrap; gap: 6px; margin: 0; padding: 0; list-style: none; }
    .tags { margin: 8px 0; }
    .tags li { padding: 0 10px; border: 1px solid var(--line); border-radius: 99px; color: var(--dim); font-size: 13px; }
    .message { white-space: pre-wrap; }
    .remedy { padding-left: 12px; border-left: 3px solid var(--good); }
    dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 6px 12px; margin: 12px 0; }
    dt { color: var(--dim); }
    dd ol + ol { padding-left: 6px; border-left: 2px solid var(--dim); }
    dd li, dd mark { padding: 0 8px; border-radius: 6px; background: var(--sunk); }
    dd li:has(mark) { padding: 0; }
    dd mark { display: block; color: var(--good); font-weight: 700; box-shadow: inset 0 0 0 1px; }
    dd.actual mark { color: var(--bad); }
    .place { display: flex; flex-wrap: wrap; gap: 2px 16px; }
    .place code:first-child { font-weight: 700; }
    pre.source { display: grid; padding: 8px 0; }
    .source > * { padding-right: 12px; }
    .source mark { background: var(--bad-back); color: inherit; box-shadow: inset 3px 0 var(--bad); }
    .number { display: inline-block; width: 4em; padding-right: 1em; text-align: end; color: var(--dim);
      user-select: none; }
    .rules { margin: 8px 0; padding-left: 20px; color: var(--dim); }
    summary { padding: 4px 0; cursor: pointer; font-weight: 600; }
    table { width: 100%; border-spacing: 0; }
    th, td { padding: 8px 12px; text-align: start; vertical-align: top; }
    th { color: var(--dim); white-space: nowrap; }
    td { border-top: 1px solid var(--line); }
    @media (max-width: 720px) { article { padding: 12px; } th, td { padding: 6px; }
      dl { grid-template-columns: minmax(0, 1fr); } }

    """
}
