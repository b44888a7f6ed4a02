"""What the data sets share."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias, overload

Row: TypeAlias = dict[str, Any]


class LazyRows(Sequence[Row]):
    """Rows that are made as a loop reaches them. `len` and indexing make them all, once."""

    def __init__(self, arguments: dict[str, object]) -> None:
        self._arguments = arguments
        self._rows: list[Row] | None = None

    @abstractmethod
    def _make(self) -> Iterator[Row]: ...

    def __iter__(self) -> Iterator[Row]:
        yield from self._make() if self._rows is None else self._rows

    def _all(self) -> list[Row]:
        if self._rows is None:
            self._rows = list(self._make())
        return self._rows

    def __len__(self) -> int:
        return len(self._all())

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        return self._all()[index]

    def __reduce__(self) -> tuple[type["LazyRows"], tuple[dict[str, object]]]:
        return type(self), (self._arguments,)
