"""What taps, keys and the small dialogs need of the table that they act on."""

from typing import Protocol

from web.data.settings import Settings
from web.session.session import Session
from web.table.drawing.finale import Finale
from web.table.drawing.scene import Scene
from web.table.model.controls import Action, GameControls
from web.table.model.state import TableState


class Playable(Protocol):
    settings: Settings
    scene: Scene
    finale: Finale
    is_open: bool
    session: Session
    controls: GameControls
    state: TableState

    def act(self, action: Action) -> None: ...
    def catch_up(self) -> None: ...
    def describe(self) -> list[str]: ...
