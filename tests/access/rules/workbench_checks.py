from app.livecheck.project.program import Program
from app.workbench.checks.service import start_check
from tests.access.world import ACCOUNTS, SECRET, Rule
from tests.workbench.checks.programs import bare_server, pasted


def rules(world):
    code = bare_server(before=f"// {SECRET}")
    draft = {"server": pasted(code)}
    for page in "/checks", "/checks/new":
        yield Rule(f"GET {page}", *ACCOUNTS)
    yield Rule("POST /checks", *ACCOUNTS, json=draft)
    yield Rule("POST /checks/new/server/reading", *ACCOUNTS, json=draft)
    yield Rule("POST /checks/new/server/upload", *ACCOUNTS, files={"files": ("server.js", code)})

    for name in "candidate", "guest":
        with world.site.sessions.begin() as session:
            server = Program.from_files({"server.js": code.encode()}, role="server")
            check = start_check(session, world.site.settings, getattr(world, name).user, "any", server=server)
        world.run_jobs()
        for part in "", "/live", "/download", "/trials/latest":
            yield Rule(f"GET /checks/{check.id}{part}", name)
        yield Rule(f"POST /checks/{check.id}/retry", name)
        yield Rule(f"POST /checks/{check.id}/trials", name, json={"tool": 0, "values": ["Aoi"]})
        yield Rule(f"GET /checks/new?again={check.id}", *{name} & set(ACCOUNTS))
