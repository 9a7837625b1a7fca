<selectors>
<role id="leader">
<match kinds="officer" words="lieutenant, chief" not-words="captain"/>
</role>
<role id="foot">
<match kinds="squad team" nations="Germany, Great Britain"/>
</role>
<role id="boat">
<match kinds="transport" words="landing" max-damage="7"/>
</role>
<selector id="reinforced" name="Platoon" editions="second">
<slot name="Leader" roles="leader" min="1" once="true"/>
<slot name="Foot" roles="foot" min="1" max="2" per="leader" from-year="1940" from-month="5"/>
</selector>
<selector id="rifle" name="Rifles" editions="third" needs="reinforced" arrives="craft">
<slot name="Foot" roles="foot boat" max="3"/>
</selector>
<arrival by="glider" roles="foot"/>
<carrier name="Boat" limit="A few men" role="boat">
<load>
<room roles="foot" men="8" units="2"/>
</load>
</carrier>
</selectors>
