import { type Reply, startStandIn } from './stand-in.ts';

export const webhookToken = 'h00k-T0KEN_h00k';
export const webhook = `https://discord.com/api/webhooks/123456/${webhookToken}`;

export interface Post {
  content?: string;
  thread_name?: string;
  allowed_mentions?: { parse: string[] };
  embeds: {
    title: string;
    description?: string;
    url?: string;
    image?: { url: string };
    author: { name: string };
    footer: { text: string };
  }[];
}

export function isWithinLimits({ content = '', thread_name = '', embeds: [embed] }: Post) {
  const limits: [string, number][] = [
    [embed.title, 256],
    [embed.description ?? '', 4096],
    [embed.author?.name ?? '', 256],
    [embed.footer?.text ?? '', 2048],
  ];
  const whole = limits.map(([text]) => text).join('');
  limits.push([whole, 6000], [content, 2000], [thread_name, 100]);
  return limits.every(([text, limit]) => text.length <= limit && text.isWellFormed());
}

/** Discord with one webhook, in a text channel or a forum. */
export async function startDiscord() {
  const channel = { isForum: false, posts: [] as Post[] };
  const service = await startStandIn(({ method }, url, body): Reply => {
    if (!url.pathname.startsWith('/api/webhooks/123456/'))
      return [404, { message: 'Unknown Webhook', code: 10015 }];
    if (!url.pathname.endsWith(`/${webhookToken}`))
      return [401, { message: 'Invalid Webhook Token', code: 50027 }];
    if (method === 'GET') return [200, { id: '123456', name: 'Town Crier', token: webhookToken }];
    const post: Post = JSON.parse(body.toString());
    if (!isWithinLimits(post)) return [400, { message: 'Invalid Form Body', code: 50035 }];
    if (channel.isForum && !post.thread_name && !url.searchParams.has('thread_id'))
      return [
        400,
        { message: 'Webhooks posted to forum channels must have a thread_name or thread_id', code: 220001 },
      ];
    if (!channel.isForum && post.thread_name)
      return [400, { message: 'Webhooks can only create threads in forum channels', code: 220003 }];
    channel.posts.push(post);
    return url.searchParams.get('wait') === 'true' ? [200, { id: '1' }] : [204];
  });
  return Object.assign(channel, service);
}
