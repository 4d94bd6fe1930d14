"""The first Python to run: PyScript calls it, and it starts `web.main`."""

import gc
import sys
import traceback

from web.platform import loader


async def launch() -> None:
    sys.meta_path.append(loader.PackFinder())
    gc.disable()  # What the start makes lasts as long as the page, so no collection need ever look at it.
    try:
        await (await loader.load("web.main")).start()
    except loader.LoadError as error:
        loader.boot().fail("blocked", str(error))
    except Exception as error:
        loader.boot().fail("crashed", repr(error))
        traceback.print_exc()
    else:
        loader.boot().finish()
    finally:
        gc.freeze()
        gc.enable()
