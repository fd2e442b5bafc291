extension ReplayPage {
  static let style: String = """
    :root { color-scheme: light dark; --page: #f6f6f8; --card: #fff; --sunk: #f1f1f4; --line: #d9d9e0; --text: #1b1b20;
      --dim: #595964; --accent: #1a5fb4; --chosen: #e4eefb; --bad: #b3172b; --bad-back: #fdebed; --good: #196c3a;
      --warn: #7d5200; }
    @media (prefers-color-scheme: dark) { :root { --page: #17171b; --card: #222228; --sunk: #1a1a1f; --line: #3b3b45;
      --text: #ededf2; --dim: #a9a9b6; --accent: #8ab9f5; --chosen: #24344d; --bad: #ff9aa4; --bad-back: #45242a;
      --good: #7fd8a0; --warn: #f2c46b; } }
    * { box-sizing: border-box; }
    body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif;
      overflow-wrap: anywhere; }
    main { max-width: 1040px; margin: 0 auto; padding: 24px 16px 64px; }
    h1 { font-size: 1.6rem; line-height: 1.25; margin: 0 0 8px; }
    a { color: var(--accent); }
    :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
    code, pre, .steps ul { font: 13px/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
    pre { margin: 8px 0; padding: 10px 12px; background: var(--sunk); border-radius: 8px; overflow-x: auto; }
    pre.failure { background: var(--bad-back); white-space: pre-wrap; max-height: 14em; }
    button { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: 6px;
      padding: 5px 12px; cursor: pointer; }
    .player { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 20px; margin: 16px 0; }
    .player.wide { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); }
    .screen { display: flex; justify-content: center; padding: 10px; background: var(--sunk); border-radius: 8px; }
    .controls { display: flex; align-items: center; gap: 10px; margin-top: 10px; white-space: nowrap; }
    .controls input { flex: 1; min-width: 0; height: 32px; accent-color: var(--accent); }
    .play { min-width: 4.8em; }
    .count { color: var(--dim); font-variant-numeric: tabular-nums; }
    .caption { margin: 4px 0 0; min-height: 1.5em; font-weight: 600; }
    .steps { position: relative; margin: 0; padding: 4px; max-height: 560px; overflow-y: auto; list-style: none;
      border: 1px solid var(--line); border-radius: 8px; }
    .steps > li { padding: 4px 10px; border-radius: 6px; cursor: pointer; }
    .steps > li[aria-current] { background: var(--chosen); box-shadow: inset 3px 0 var(--accent); }
    .steps button { padding: 2px 0; border: 0; background: none; font-weight: 600; text-align: start; }
    .steps ul { margin: 0; padding: 0 0 0 16px; list-style: none; color: var(--dim); }
    .steps [aria-current] ul { color: var(--text); }
    .steps .misuse { color: var(--bad); }
    @media (max-width: 720px) { .player, .player.wide { grid-template-columns: minmax(0, 1fr); gap: 8px; }
      .steps { max-height: 300px; } }

    """
}
