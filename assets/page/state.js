// The forms of what the table sends. internal/serve/web has the same in Go. No page loads this file.

/**
 * @typedef {"muted" | "accent" | "good" | "bad"} Tone
 * @typedef {{text: string, tone?: Tone}} Line
 * @typedef {{do: string, label: string, value?: string, confirm?: string, primary?: boolean, disabled?: boolean}} Action
 * @typedef {Line & {actions?: Action[]}} Panel
 * @typedef {Panel & {id: string, picks?: "play" | "gifts", awaited?: boolean, aim?: string, offers?: Action[]}} Ask
 * @typedef {{name: string, team: string, label: string, state: Line, action: Action | null}} LobbySeat
 * @typedef {{seats: LobbySeat[], terms: string[], watchers: string}} Lobby
 * @typedef {{round: string, teams: string[], total: number[], target: number, rounds: number[][] | null, title: string}} Score
 * @typedef {{name: string, team: string, left: number, call?: string, grand?: boolean, won?: string, state: Line, note?: Line,
 *   last?: string[], turn?: boolean, gift?: number}} Place
 * @typedef {{cards: string[], caption: string, detail: string, taken?: boolean, bomb?: boolean, wish?: string, headline?: string}} Felt
 * @typedef {Line & {who?: string, team: string, cards?: string[]}} Deed
 * @typedef {{card: string, name: string, from?: string, dim?: boolean}} HandCard
 * @typedef {Line & {figures: string[]}} CountRow
 * @typedef {{verdict?: string, order: (Line & {name: string, team: string})[], rows: CountRow[], sum: CountRow}} Result
 * @typedef {{name: string, text: string, at: number}} ChatLine
 */

/**
 * @typedef {object} State
 * @property {string} lang
 * @property {Record<string, string>} words
 * @property {string} code
 * @property {number} done The number of the last tap that this state follows from.
 * @property {"who" | "name" | "lobby" | "table" | "result"} screen
 * @property {string} name
 * @property {Panel[] | null} notices
 * @property {Action[] | null} menu
 * @property {ChatLine[] | null} chat
 * @property {Lobby | null} lobby
 * @property {Score | null} score
 * @property {Place[] | null} places Near, left, opposite, right.
 * @property {Felt | null} felt
 * @property {Deed[] | null} log
 * @property {HandCard[] | null} hand
 * @property {Result | null} result
 * @property {number} clock
 * @property {Ask} ask
 */

/**
 * @typedef {{text: string, final: boolean, label?: string}} Ending
 * @typedef {Line & {playable: boolean, reading?: Action}} Verdict
 * @typedef {{refusal?: string, confirm?: string, text?: string, command?: string, cards?: string[], phoenix?: string,
 *   verdict?: Verdict, tricks?: Deed[][]}} Reply
 * @typedef {{do: string, value?: string, cards?: string[], phoenix?: string, aim?: string, number?: number}} Tap
 */

export {};
