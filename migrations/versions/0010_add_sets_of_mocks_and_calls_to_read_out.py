"""Add sets of mocks and calls to read out."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "mock_set",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("examiner_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("preset", sa.String(), nullable=False),
        sa.Column("deck", sa.String(), nullable=False),
        sa.Column("selection", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["examiner_id"], ["user.id"], name=op.f("fk_mock_set_examiner_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_mock_set")),
    )
    with op.batch_alter_table("mock_set", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_mock_set_examiner_id"), ["examiner_id"], unique=False)

    with op.batch_alter_table("mock", schema=None) as batch_op:
        batch_op.add_column(sa.Column("set_id", sa.String(), nullable=True))
        batch_op.create_index(batch_op.f("ix_mock_set_id"), ["set_id"], unique=False)
        batch_op.create_foreign_key(batch_op.f("fk_mock_set_id"), "mock_set", ["set_id"], ["id"], ondelete="SET NULL")

    with op.batch_alter_table("mock_item", schema=None) as batch_op:
        batch_op.add_column(sa.Column("spot_calls", sa.JSON(none_as_null=True), server_default="[]", nullable=False))
