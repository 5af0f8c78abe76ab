"""The `fliperama` command."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from fliperama import output, packer, page, server, site
from fliperama.errors import UserError

SITE = Path("build/site")
LOOPBACK, PORT = "127.0.0.1", 4173
INTERRUPTED = 130
RUNTIMES: dict[str, Callable[[Path], Path]] = {"own": site.assemble, "pygbag": packer.pack}


def _build(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as work:
        built = RUNTIMES[options.runtime](Path(work))
        if options.url:
            page.set_public_url(built, options.url)
        archive = output.deliver(built, options.out)
    print(f"Built {options.out} and {archive.name} beside it ({archive.stat().st_size / 1e6:.1f} MB)")


def _serve(options: argparse.Namespace) -> None:
    server.serve(options.site, options.bind or LOOPBACK, options.port, for_phone=bool(options.bind))


def _bench(options: argparse.Namespace) -> None:
    if not (find_spec("playwright") and find_spec("games")):
        raise UserError("The benchmark needs Playwright and a checkout: run `make bench` in one.")
    from fliperama.bench import report

    report.run(options.parts, options.runs)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fliperama", description="Build, serve and measure the arcade.")
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--verbose", action="store_true", help="on failure, show what the failing tool said")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", parents=[shared], help="make the site, and a zip of it")
    build.add_argument("--out", type=Path, default=SITE, metavar="DIR", help="default: %(default)s")
    build.add_argument(
        "--runtime",
        choices=RUNTIMES,
        default="own",
        help="own (default): compiled on Debian, ships in the site; pygbag: any system, loads from its CDN",
    )
    build.add_argument("--url", help="the site's public address, so that links to it show the share image")
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", parents=[shared], help="serve a built site")
    serve.add_argument("--site", type=Path, default=SITE, metavar="DIR", help="default: %(default)s")
    serve.add_argument("--port", type=int, default=PORT, metavar="N", help="default: %(default)s")
    serve.add_argument("--bind", metavar="ADDRESS", help="such as 0.0.0.0, to try it on a phone; prints a QR code")
    serve.set_defaults(run=_serve)

    bench = commands.add_parser("bench", parents=[shared], help="measure the arcade in Chromium")
    bench.add_argument("parts", nargs="*", metavar="PART", help="such as start or frames; default: all")
    bench.add_argument("--runs", type=int, default=7, metavar="N", help="for each median; default: %(default)s")
    bench.set_defaults(run=_bench)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except UserError as error:
        print(*([error.details] if options.verbose else []), error, sep="\n", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error}: check the path, its permissions and the free disk space.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
