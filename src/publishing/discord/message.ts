import type { Announcement } from '../../formats/announcement.ts';

/** Discord reads an embed's title and description as Markdown, but leaves a web address in them as it is. */
function escapeMarkdown(text: string): string {
  return text.replace(
    /(https?:\/\/[^\s<]+)|[\\*_~`|[\]<]|^[>#-]|(?<=^\d+)\.(?= )|:(?=[\w+-]*[a-z][\w+-]*:)/gi,
    (mark, address?: string) => address ?? `\\${mark}`,
  );
}

/** At most `limit` characters, ending in … if some were cut. It splits no letter, and no mark from its backslash. */
function fit(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const { index } = new Intl.Segmenter().segment(text.slice(0, limit + 16)).containing(limit - 1)!;
  return `${text.slice(0, index).replace(/(?<!\\)((?:\\\\)*)\\$/, '$1')}…`;
}

/** The body of a webhook's post. Its parts come to less than the 6,000 characters that an embed may hold in all. */
export function discordMessage(post: Announcement, { inForum = false, message = '' } = {}): object {
  const embed = {
    author: post.newsletter ? { name: fit(post.newsletter, 256) } : undefined,
    title: fit(escapeMarkdown(post.title), 256),
    description: fit(escapeMarkdown(post.summary), 4096) || undefined,
    url: post.link,
    image: post.picture && { url: post.picture.url },
    footer: post.dateline ? { text: fit(post.dateline, 256) } : undefined,
    color: parseInt(post.colour.slice(1), 16),
  };
  return {
    content: fit(message.trim().split('\n').map(escapeMarkdown).join('\n'), 2000) || undefined,
    embeds: [embed],
    allowed_mentions: { parse: [] },
    thread_name: inForum ? fit(post.title, 100) : undefined,
  };
}
