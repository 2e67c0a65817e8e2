"""How far a measured share may be from the true one."""

import math
import statistics
from collections.abc import Sequence


def margin_of(shares: Sequence[float]) -> float:
    """Half the 95% interval of their mean. Each share is one independent sample."""
    return 1.96 * statistics.stdev(shares) / math.sqrt(len(shares)) if len(shares) > 1 else 1.0
