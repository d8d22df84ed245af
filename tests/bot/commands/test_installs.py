"""Commands are offered to a person's own install only if the application allows one."""

import discord

SERVER, BOTS_DM, OTHER_CHAT = 0, 1, 2
FOR_A_SERVER, FOR_A_PERSON = 0, 1


def synced(server):
    sent = [each for each in server.env.http_requests if each.method == "PUT" and "/commands" in each.path]
    return {each["name"]: (each["integration_types"], each["contexts"]) for each in sent[-1].json}


async def test_without_user_installs_no_command_asks_for_one(server):
    assert all(
        installs == [FOR_A_SERVER] and OTHER_CHAT not in contexts
        for installs, contexts in synced(server).values()
    )


async def test_with_user_installs_a_servers_own_commands_stay_in_it(server, monkeypatch):
    ask = discord.http.HTTPClient.application_info

    async def enabled(http):
        return {**await ask(http), "integration_types_config": {"0": {}, "1": {}}}

    monkeypatch.setattr(discord.http.HTTPClient, "application_info", enabled)
    await server.restart()
    commands = synced(server)
    for name in ("play", "hand", "board", "leave", "table", "inspect", "rules", "tutorial", "settings"):
        assert commands[name] == ([FOR_A_SERVER, FOR_A_PERSON], [SERVER, BOTS_DM, OTHER_CHAT]), name
    for name in ("packs", "setup", "stats", "tables"):
        assert commands[name] == ([FOR_A_SERVER], [SERVER]), name
