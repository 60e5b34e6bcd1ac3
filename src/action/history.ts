import { execFile } from 'node:child_process';
import { RunError } from '../core/errors.js';
import { git, tryGit } from '../repo/git.js';
import type { Env } from './inputs.js';

const FETCH_TIMEOUT_MS = 10 * 60_000;

/** Most branches meet their base within the first step. */
const DEEPENING = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow'];

/** A partial clone would otherwise fetch a missing commit, with all its ancestors, just to say whether it has it. */
const OFFLINE = { env: { GIT_NO_LAZY_FETCH: '1' } };

export function basicCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

interface Access {
  env: Env;
  serverUrl: string;
  token?: string;
  /** The full names of the repository that the run belongs to, and of the one that the change comes from. */
  repository: string;
  headRepository?: string;
}

/** The checkout's commits, fetched from its remote as they are needed. Its files and branches are never touched. */
export class History {
  readonly head: string;
  private readonly shallow: boolean;

  constructor(
    private readonly folder: string,
    private readonly access: Access,
  ) {
    const [head = '', shallow] = git(folder, ['rev-parse', 'HEAD', '--is-shallow-repository']).split('\n');
    this.head = head;
    this.shallow = shallow === 'true';
  }

  /** The commit that a name stands for, if it is here already. */
  local(name: string): string | undefined {
    return tryGit(this.folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`], OFFLINE);
  }

  /** Read from the commit itself, since at depth 1 git says that there are none. */
  parents(sha: string): string[] {
    const [header = ''] = git(this.folder, ['cat-file', 'commit', sha]).split('\n\n', 1);
    return header.match(/(?<=^parent )\w+/gm) ?? [];
  }

  contains(sha: string): boolean {
    return tryGit(this.folder, ['merge-base', '--is-ancestor', sha, this.head], OFFLINE) !== undefined;
  }

  /** Makes sure that the commit is here. */
  async obtain(sha: string): Promise<string> {
    if (!/^[0-9a-f]{40,64}$/.test(sha)) throw new RunError(`"${sha}" is not a commit's id. Set the base input.`);
    if (!this.local(sha)) await this.fetch(this.shallow ? ['--depth=1'] : [], [sha]);
    return sha;
  }

  /** The commit that a branch or tag points to on the remote, which may be missing here. */
  async remote(name: string): Promise<string | undefined> {
    const refs = name.startsWith('refs/') ? [name] : [`refs/heads/${name}`, `refs/tags/${name}`];
    const wanted = refs.flatMap((ref) => [`${ref}^{}`, ref]);
    const lines = (await this.overNetwork(['ls-remote', this.upstream(), ...wanted])).split('\n');
    return wanted.flatMap((ref) => lines.filter((line) => line.endsWith(`\t${ref}`)))[0]?.split('\t')[0];
  }

  /** Deepens a shallow checkout until `find` has an answer, or there is nothing left to fetch. */
  async search(tips: string[], find: () => string | undefined): Promise<string | undefined> {
    for (const step of this.shallow ? DEEPENING : []) {
      const found = find();
      if (found || this.isComplete()) return found;
      // An earlier step of the job may have made a commit that the remote lacks.
      await this.fetch([step], [this.head, ...tips]).catch(() => this.fetch([step], tips));
    }
    return find();
  }

  /** Where the checkout and `tip` last met. */
  mergeBase(tip: string): Promise<string | undefined> {
    return this.search([tip], () => {
      const found = tryGit(this.folder, ['merge-base', this.head, tip], OFFLINE);
      if (!found || found === this.head || found === tip) return found;
      // While any line of history is cut off short of this commit, a later meeting may lie behind the cut.
      const cut = git(this.folder, ['rev-list', '--max-parents=0', this.head, tip, `^${found}`]);
      return cut === '' || this.isComplete() ? found : undefined;
    });
  }

  private isComplete(): boolean {
    return git(this.folder, ['rev-parse', '--is-shallow-repository']) === 'false';
  }

  /** The checkout's own remote, unless that is a fork, whose copy of the base branch may be long out of date. */
  private upstream(): string {
    const { repository, headRepository = repository } = this.access;
    const url = headRepository === repository ? undefined : tryGit(this.folder, ['config', 'remote.origin.url']);
    const address = url?.replace(/\.git$/, '');
    return address?.endsWith(`/${headRepository}`) ? address.slice(0, -headRepository.length) + repository : 'origin';
  }

  private fetch(flags: string[], commits: string[]): Promise<string> {
    const only = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-filter'];
    const args = ['fetch', ...only, ...flags, this.upstream(), ...commits];
    return this.overNetwork(args).catch(() => this.overNetwork(args));
  }

  /** Asynchronous, so that the rest of the Action loads meanwhile. */
  private overNetwork(args: string[]): Promise<string> {
    const options = { cwd: this.folder, env: this.networkEnv(), timeout: FETCH_TIMEOUT_MS };
    return new Promise((resolve, reject) => {
      execFile('git', args, options, (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const cause = stderr.trim().replaceAll('\n', ' ') || error.message;
        const remedy = 'Give the job the permission "contents: read", or check out with "fetch-depth: 0".';
        reject(new RunError(`git could not fetch the base commit (${cause}). ${remedy}`));
      });
    });
  }

  /** Settings go through the environment, so that the token is on no command line and in no file. */
  private networkEnv(): Env {
    const { env, serverUrl, token } = this.access;
    const settings = [
      ['gc.auto', '0'],
      ['maintenance.auto', 'false'],
    ];
    // GitHub refuses a request with two Authorization headers.
    const kept = tryGit(this.folder, ['config', '--get-urlmatch', 'http.extraheader', `${serverUrl}/`]);
    if (token && !/^authorization:/i.test(kept ?? '')) {
      settings.push([`http.${serverUrl}/.extraheader`, `AUTHORIZATION: basic ${basicCredential(token)}`]);
    }
    const first = Number(env.GIT_CONFIG_COUNT ?? 0);
    const variables = settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${first + index}`, key],
      [`GIT_CONFIG_VALUE_${first + index}`, value],
    ]);
    const total = String(first + settings.length);
    return { ...env, ...Object.fromEntries(variables), GIT_CONFIG_COUNT: total, GIT_TERMINAL_PROMPT: '0' };
  }
}
