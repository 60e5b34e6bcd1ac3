import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{spawnSync as E}from"node:child_process";import{existsSync as g}from"node:fs";import{tmpdir as _}from"node:os";import{delimiter as h,dirname as c,isAbsolute as f,join as p,relative as m,sep as y}from"node:path";var T=`
import json, os, sys
from importlib.metadata import distributions
from urllib.parse import urlparse
from urllib.request import url2pathname
folders = [folder for folder in sys.path if folder]
for distribution in distributions():
    origin = json.loads(distribution.read_text('direct_url.json') or '{}')
    if 'dir_info' in origin:
        folder = url2pathname(urlparse(origin['url']).path)
        folders += [os.path.join(folder, 'src'), folder]
print('\\n'.join(map(os.path.realpath, folders)))
`,a=process.platform==="win32",l=a?"python":"python3",u=a?"Scripts":"bin",v=3e4,N=`
import pathlib, site, sys, venv
venv.create(sys.argv[1], with_pip=True, symlinks=sys.platform != 'win32')
own = next(pathlib.Path(sys.argv[1]).glob('**/site-packages'))
(own / 'outer.pth').write_text('\\n'.join(site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)))
`,P={POETRY_VIRTUALENVS_IN_PROJECT:"true",PIPENV_VENV_IN_PROJECT:"1"};function d(r,o){let n=m(r,o);return n.split(y)[0]!==".."&&!f(n)}function w(r,o,{VIRTUAL_ENV:n}){let i=n&&d(o,n)?[n]:[];for(let t=r;t!==o&&t!==c(t);)t=c(t),i.push(p(t,".venv"),p(t,"venv"));return i.map(t=>p(t,u,a?"python.exe":"python")).find(t=>g(t))??l}function R(r){return[l,"-c",N,r]}function x(r,o,n){let i=[o,n.VIRTUAL_ENV].flatMap(e=>e?p(e,u):[]);return{...r,VIRTUAL_ENV:o,PATH:[...i,r.PATH].join(h)}}function j(r,o,n,i){let e={cwd:_(),env:o,encoding:"utf8",timeout:v},t=[...new Set([...r,l])].flatMap(s=>E(s,["-c",T],e).stdout?.split(/\r?\n/)??[]).filter(s=>f(s)&&d(n,s)&&!/site-packages$|lib.python\d/.test(s));return[...new Set(t)].map(s=>p(i,m(n,s)))}export{P as a,d as b,w as c,R as d,x as e,j as f};
