// Builders come only from this package: under ESM, the ones that discord.js re-exports are other classes.
import { EmbedBuilder, LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import {
  type Button,
  type Form,
  type Link,
  MAX_TYPED_LENGTH,
  type Row,
  type Screen,
} from '../app/screen/screen.js';
import { BLANK, keyOf, lines } from '../app/screen/text.js';
import { type Addresser, tagged } from './custom-id.js';
import { drawEmoji, drawLegend, drawText } from './draw.js';
import { rowIdOfTurn } from './row-ids.js';

const COLOURS = { neutral: 0x5865f2, won: 0x3ba55d, lost: 0xed4245 };
const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;
const NO_PINGS: APIAllowedMentions = { parse: [] };

type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Every part is always present, because an edit keeps whatever it leaves out. */
export interface MessageBody {
  readonly content: string;
  readonly embeds: EmbedBuilder[];
  readonly components: ActionRow[];
  readonly allowed_mentions: APIAllowedMentions;
}

export function renderMessage(screen: Screen, address: Addresser, ping?: readonly string[]): MessageBody {
  const components = (screen.rows ?? []).map((row) => renderRow(row, address));
  if (screen.turn !== undefined && components[1]) components[1].id = rowIdOfTurn(screen.turn);
  const allowed_mentions = ping?.length ? { users: [...ping] } : NO_PINGS;
  if (screen.asText || !screen.title)
    return { content: renderText(screen), embeds: [], components, allowed_mentions };
  const content = screen.lead ?? '';
  return { content, embeds: [renderEmbed(screen)], components, allowed_mentions };
}

export function renderForm(
  { title, intent, inputs }: Form,
  address: Addresser,
  interactionId: string,
): ModalBuilder {
  const labels = inputs.map(({ name, label, help, value }) =>
    new LabelBuilder({ description: help }).setLabel(label).setTextInputComponent(
      new TextInputBuilder({
        type: ComponentType.TextInput,
        custom_id: name,
        style: TextInputStyle.Short,
        max_length: MAX_TYPED_LENGTH,
        value,
      }),
    ),
  );
  return new ModalBuilder()
    .setCustomId(tagged(address({ intent }), interactionId))
    .setTitle(title)
    .addLabelComponents(labels);
}

/** A board has the description to itself, because clients stop drawing one at its 200th emoji. */
function renderEmbed({ title, tone, text, board, fields }: Screen): EmbedBuilder {
  return new EmbedBuilder({
    title,
    color: COLOURS[tone ?? 'neutral'],
    description: board ? drawEmoji(board) : text,
    fields: fields && [...fields],
    footer: board?.legend.length ? { text: drawLegend(board) } : undefined,
  });
}

function renderText({ lead, title, text, board, fields = [] }: Screen): string {
  const figures: string[] = [];
  let isPairOpen = false;
  for (const { name, value, inline = false } of fields) {
    // Inline fields go two to a line, so that a phone does not wrap a name away from its value.
    if (inline && isPairOpen) figures.push(`${figures.pop()} · **${name}** ${value}`);
    else
      figures.push(
        inline ? `**${name}** ${value}` : lines(name !== BLANK && `**${name}**`, value !== BLANK && value),
      );
    isPairOpen = inline && !isPairOpen;
  }
  const drawing = board && drawText(board) + keyOf(board, true);
  return lines(lead, title && `**${title}**`, text, drawing, ...figures);
}

/** Plain JSON: a builder for each of twenty buttons would be a large part of a press's work. */
function renderRow(row: Row, address: Addresser): ActionRow {
  if ('options' in row) {
    const { placeholder } = row;
    const options = row.options.map(({ label, value, chosen }) => ({ label, value, default: chosen }));
    return {
      type: ComponentType.ActionRow,
      components: [{ type: ComponentType.StringSelect, custom_id: address(row), placeholder, options }],
    };
  }
  return {
    type: ComponentType.ActionRow,
    components: row.map((button) => renderButton(button, address)),
  };
}

function renderButton(button: Button | Link, address: Addresser): APIButtonComponent {
  if ('url' in button) return { type: ComponentType.Button, style: ButtonStyle.Link, ...button };
  const { label, style = 'plain', isEmoji } = button;
  return {
    type: ComponentType.Button,
    custom_id: address(button),
    label: isEmoji ? undefined : label,
    emoji: isEmoji ? { name: label } : undefined,
    style: STYLES[style],
  };
}
