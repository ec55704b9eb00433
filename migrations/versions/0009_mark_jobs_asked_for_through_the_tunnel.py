"""Mark jobs asked for through the tunnel."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    with op.batch_alter_table("job", schema=None) as batch_op:
        batch_op.add_column(sa.Column("through_tunnel", sa.Boolean(), server_default=sa.false(), nullable=False))
